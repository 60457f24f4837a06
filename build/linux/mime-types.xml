<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sokoban-slc">
    <comment>Sokoban level collection</comment>
    <sub-class-of type="application/xml"/>
    <icon name="sokoban-sharp"/>
    <glob pattern="*.slc"/>
  </mime-type>
  <mime-type type="text/x-sokoban-sok">
    <comment>Sokoban levels and solutions</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sokoban-sharp"/>
    <glob pattern="*.sok"/>
  </mime-type>
  <mime-type type="text/x-sokoban-xsb">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sokoban-sharp"/>
    <glob pattern="*.xsb"/>
  </mime-type>
</mime-info>
