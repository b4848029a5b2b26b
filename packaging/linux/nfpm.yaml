# build.sh stages the files and sets the variables.
name: tris
version: ${VERSION}
arch: ${ARCH}
section: education
maintainer: ${MAINTAINER}
description: |
  circuit of logic gates that plays tic-tac-toe, for teaching
  Tris shows a finite-state machine that never loses, with every bus alive.
  A class can step through a game clock by clock and look inside each block,
  down to its gates. Students then design their own Moore and Mealy machines,
  and export them to Logisim, Verilog and VHDL. Teachers get a course of twelve
  lessons, homework that Tris marks, and worksheets.

contents:
  - { src: usr/bin/tris, dst: /usr/bin/tris }
  - { src: usr/share/applications/*, dst: /usr/share/applications/ }
  - { src: usr/share/mime/packages/*, dst: /usr/share/mime/packages/ }
  - { src: usr/share/metainfo/*, dst: /usr/share/metainfo/ }
  - { src: usr/share/icons/hicolor/scalable/apps/*, dst: /usr/share/icons/hicolor/scalable/apps/ }
  - { src: usr/share/icons/hicolor/512x512/apps/*, dst: /usr/share/icons/hicolor/512x512/apps/ }
  - { src: usr/share/man/man1/tris.1.gz, dst: /usr/share/man/man1/tris.1.gz }
  - { dst: /usr/share/doc/tris, type: dir }
  - { src: usr/share/doc/tris/copyright, dst: /usr/share/doc/tris/copyright }
  - { src: changelog.gz, dst: /usr/share/doc/tris/changelog.gz, packager: deb }
  - { src: lintian-overrides, dst: /usr/share/lintian/overrides/tris, packager: deb }

# GLFW opens most X libraries at run time, so no tool finds them in the binary.
overrides:
  deb:
    depends:
      - libc6 (>= ${GLIBC})
      - libgl1
      - libx11-6
      - libxcursor1
      - libxi6
      - libxinerama1
      - libxrandr2
      - libxrender1
      - libxxf86vm1
  rpm:
    depends:
      - libc.so.6(GLIBC_${GLIBC})(64bit)
      - libGL.so.1()(64bit)
      - libX11.so.6()(64bit)
      - libXcursor.so.1()(64bit)
      - libXi.so.6()(64bit)
      - libXinerama.so.1()(64bit)
      - libXrandr.so.2()(64bit)
      - libXrender.so.1()(64bit)
      - libXxf86vm.so.1()(64bit)

deb:
  compression: xz
rpm:
  compression: xz
  buildhost: localhost
