<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.bedroll.Bedroll</id>
  <name>Bedroll</name>
  <summary>Make, play and print tabletop characters</summary>
  <!-- AppStream requires a free licence here. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Bedroll is a character manager for two rules-light tabletop games, Beasts &amp; Barrows and
      Brigand. It works offline, saves every change at once and can undo any of them.
    </p>
    <ul>
      <li>Make a character step by step, or at random in one click</li>
      <li>Roll in the app or type the dice that you rolled, and see the exact odds</li>
      <li>Print sheets and cards</li>
      <li>Run a campaign, and add your table's own rules</li>
    </ul>
  </description>
  <launchable type="desktop-id">bedroll.desktop</launchable>
  <provides>
    <binary>bedroll</binary>
    <mediatype>application/x-bedroll+json</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
