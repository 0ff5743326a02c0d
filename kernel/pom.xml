<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sietch</groupId>
    <artifactId>sietch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>kernel</artifactId>
  <description>Phases, custody, prompts, windows, hooks, views and replay.</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.annotation</artifactId>
      <version>8.1.0</version>
      <scope>provided</scope>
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
            -exportcontents: !org.sietch.kernel.engine, org.sietch.kernel.*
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
