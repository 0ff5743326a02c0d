<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sietch</groupId>
    <artifactId>sietch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>testkit</artifactId>
  <description>The scenario language, the simulator and the audit.</description>

  <dependencies>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
