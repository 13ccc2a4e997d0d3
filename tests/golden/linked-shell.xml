<sector>
  <link href="shell.xml"/>
</sector>
