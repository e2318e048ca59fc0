<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="counters" tilewidth="96" tileheight="96" tilecount="2" columns="2" objectalignment="center">
 <image source="counters.png" width="192" height="96"/>
</tileset>
