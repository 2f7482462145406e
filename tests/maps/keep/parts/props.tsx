<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="32" tileheight="32" tilecount="2" columns="0" objectalignment="center">
 <tile id="0">
  <image width="16" height="16" source="gem_red.png"/>
 </tile>
 <tile id="1">
  <image width="32" height="32" source="boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
</tileset>
