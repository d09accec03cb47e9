<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bedroll+json">
    <comment>Bedroll export</comment>
    <sub-class-of type="application/json"/>
    <icon name="bedroll"/>
    <glob pattern="*.bedroll"/>
  </mime-type>
</mime-info>
