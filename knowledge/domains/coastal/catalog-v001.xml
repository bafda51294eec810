<?xml version="1.0" encoding="UTF-8"?>
<catalog prefer="public" xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
    <uri name="urn:texminer:coastal:construction" uri="construction.ttl"/>
    <uri name="urn:texminer:coastal:defences" uri="defences.ttl"/>
    <uri name="urn:texminer:coastal:dredging" uri="dredging.ttl"/>
    <uri name="urn:texminer:coastal:ecology" uri="ecology.ttl"/>
    <uri name="urn:texminer:coastal:landforms" uri="landforms.ttl"/>
    <uri name="urn:texminer:coastal:management" uri="management.ttl"/>
    <uri name="urn:texminer:coastal:measurement" uri="measurement.ttl"/>
    <uri name="urn:texminer:coastal:navigation" uri="navigation.ttl"/>
    <uri name="urn:texminer:coastal:offshore" uri="offshore.ttl"/>
    <uri name="urn:texminer:coastal:ports" uri="ports.ttl"/>
    <uri name="urn:texminer:coastal:sediment" uri="sediment.ttl"/>
    <uri name="urn:texminer:coastal:tides" uri="tides.ttl"/>
    <uri name="urn:texminer:coastal:top" uri="top.ttl"/>
    <uri name="urn:texminer:coastal:waves" uri="waves.ttl"/>
    <uri name="urn:texminer:coastal:weather" uri="weather.ttl"/>
</catalog>
