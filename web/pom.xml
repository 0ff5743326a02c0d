<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sietch</groupId>
    <artifactId>sietch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>web</artifactId>
  <description>The web table: a static site under the class path folder webroot/.</description>

  <build>
    <plugins>
      <!-- The bundler writes beside its sources, so it works on a copy. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>copy-web-sources</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/web</outputDirectory>
              <resources>
                <resource>
                  <directory>src/main/web</directory>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>io.mvnpm</groupId>
        <artifactId>esbuild-maven-plugin</artifactId>
        <version>1.0.0</version>
        <executions>
          <execution>
            <goals>
              <goal>esbuild</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <sourceDirectory>target/web</sourceDirectory>
          <nodeModules>target/web/node_modules</nodeModules>
          <entryPoint>main.tsx</entryPoint>
          <outputDirectory>target/classes/webroot/assets</outputDirectory>
        </configuration>
        <!-- package.json names the same versions, for the type check. -->
        <dependencies>
          <dependency>
            <groupId>org.webjars.npm</groupId>
            <artifactId>preact</artifactId>
            <version>10.28.0</version>
          </dependency>
          <dependency>
            <groupId>org.mvnpm</groupId>
            <artifactId>marked</artifactId>
            <version>17.0.5</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
