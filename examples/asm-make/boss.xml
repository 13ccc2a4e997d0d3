<Wave title="The mother ship">
  <sector name="Hull">
    <nebula>
      <point position="0 0 90"/>
      <point position="-80 0 0"/>
      <point position="80 0 0"/>
    </nebula>
    <shell><face points="0 1 2" color="#88aa44"/></shell>
  </sector>
</Wave>
