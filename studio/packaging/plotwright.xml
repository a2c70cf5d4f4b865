<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-plotwright">
    <comment>Plotwright story rules</comment>
    <comment xml:lang="de">Plotwright-Erzählregeln</comment>
    <comment xml:lang="ja">Plotwright の物語ルール</comment>
    <sub-class-of type="text/plain"/>
    <icon name="plotwright"/>
    <glob pattern="*.plot"/>
  </mime-type>
  <mime-type type="text/x-ceptre">
    <comment>Ceptre program</comment>
    <comment xml:lang="de">Ceptre-Programm</comment>
    <comment xml:lang="ja">Ceptre プログラム</comment>
    <sub-class-of type="text/plain"/>
    <icon name="plotwright"/>
    <glob pattern="*.cep"/>
  </mime-type>
</mime-info>
