<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.tris.Tris</id>
  <name>Tris</name>
  <summary>Learn state machines from a circuit that plays tic-tac-toe</summary>
  <summary xml:lang="it">Impara le macchine a stati con un circuito che gioca a tris</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>Tris teaches digital design with a finite-state machine that plays tic-tac-toe and never loses. A class can
      step through a game clock by clock and look inside each block, down to its gates. The circuit was designed by
      Gabriele Quagliarella.</p>
    <p xml:lang="it">Tris insegna le reti logiche con una macchina a stati finiti che gioca a tris e non perde mai. La
      classe può seguire una partita un clock alla volta e guardare dentro ogni blocco, fino alle porte. Il circuito è
      stato progettato da Gabriele Quagliarella.</p>
    <p>Students then draw their own Moore and Mealy machines, take them from the table to the gates, and export them to
      Logisim, Verilog and VHDL. Teachers get a course of twelve lessons, homework that Tris marks, and worksheets.</p>
    <p xml:lang="it">Gli studenti disegnano poi le proprie macchine di Moore e di Mealy, passano dalla tabella alle porte
      e le esportano in Logisim, Verilog e VHDL. Per chi insegna ci sono un corso di dodici lezioni, compiti corretti da
      Tris e schede di esercizi.</p>
  </description>
  <launchable type="desktop-id">app.tris.Tris.desktop</launchable>
  <provides>
    <binary>tris</binary>
    <mediatype>application/x-tris-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
