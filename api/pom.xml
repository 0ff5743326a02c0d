<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sietch</groupId>
    <artifactId>sietch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>api</artifactId>
  <description>The vocabulary that bundles share.</description>

  <dependencies>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>kernel</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>biz.aQute.bnd</groupId>
      <artifactId>biz.aQute.bndlib</artifactId>
      <version>7.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <configuration>
          <!-- The manifest tells a plugin's build which versions to import. Each is in its package's packageinfo. -->
          <bnd><![CDATA[
            Bundle-SymbolicName: org.sietch.${project.artifactId}
            -exportcontents: org.sietch.api.*
            Import-Package: !org.jspecify.*, *
            -noextraheaders: true
          ]]></bnd>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
