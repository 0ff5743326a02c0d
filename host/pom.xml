<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sietch</groupId>
    <artifactId>sietch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>host</artifactId>
  <description>Command line, OSGi framework, HTTP server and storage.</description>

  <dependencies>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>testkit</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>web</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
