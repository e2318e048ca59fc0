<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hex" tilewidth="64" tileheight="56" tilecount="4" columns="4">
 <image source="hex.png" width="256" height="56"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="open"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="cloud"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="peak"/>
  </properties>
 </tile>
</tileset>
