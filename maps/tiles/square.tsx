<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="square" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="square.png" width="128" height="32"/>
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
