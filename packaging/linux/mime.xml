<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tris-lesson">
    <comment>Tris lesson</comment>
    <comment xml:lang="it">Lezione di Tris</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.tris.Tris"/>
    <glob pattern="*.tris"/>
  </mime-type>
</mime-info>
