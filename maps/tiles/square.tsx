<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="square" tilewidth="32" tileheight="32" tilecount="22" columns="11">
 <image source="square.png" width="352" height="64"/>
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
 <tile id="4">
  <properties>
   <property name="terrain" value="open"/>
   <property name="elevation" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="open"/>
   <property name="elevation" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="open"/>
   <property name="elevation" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="open"/>
   <property name="elevation" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="open"/>
   <property name="elevation" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="open"/>
   <property name="elevation" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="peak"/>
   <property name="elevation" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="peak"/>
   <property name="elevation" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="site" value="runway"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="site" value="short runway"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="site" value="highway"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="site" value="road"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="site" value="dirt strip"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="hazard" value="small"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="hazard" value="medium"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="hazard" value="large"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="hazard" value="large"/>
   <property name="hazard_height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="hazard" value="structure"/>
   <property name="hazard_height" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
