<arena name="Room">
  <link href="files.xml"/>
  <link href="Words.xml"/>
  <data name="Tune" file="tune.mod"/>
  <texture name="Wall" image="unclosed.xml" width="8" height="8"/>
</arena>
