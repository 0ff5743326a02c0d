<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>mods</groupId>
  <artifactId>plugin-__id__</artifactId>
  <version>1.0.0</version>
  <description>__Name__, for Sietch.</description>

  <properties>
    <!-- The distribution to build against. SIETCH_HOME in the environment, or -Dsietch.home=DIR, names another. -->
    <sietch.home>__home__</sietch.home>
    <sietch.version>__version__</sietch.version>
    <sietch.jars>${sietch.home}/repository/org/sietch</sietch.jars>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Games pin jars by hash, so the same source must give the same bytes. -->
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
  </properties>

  <dependencies>
    <!-- The system scope reads Sietch's jars where they lie, so no copy in ~/.m2 can go stale. -->
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>kernel</artifactId>
      <version>${sietch.version}</version>
      <scope>system</scope>
      <systemPath>${sietch.jars}/kernel/${sietch.version}/kernel-${sietch.version}.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>api</artifactId>
      <version>${sietch.version}</version>
      <scope>system</scope>
      <systemPath>${sietch.jars}/api/${sietch.version}/api-${sietch.version}.jar</systemPath>
    </dependency>
    <!-- For tests only. Code in src/main that uses these cannot be loaded. -->
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>testkit</artifactId>
      <version>${sietch.version}</version>
      <scope>system</scope>
      <systemPath>${sietch.jars}/testkit/${sietch.version}/testkit-${sietch.version}.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>plugin-classic</artifactId>
      <version>${sietch.version}</version>
      <scope>system</scope>
      <systemPath>${sietch.jars}/plugin-classic/${sietch.version}/plugin-classic-${sietch.version}.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>plugin-nexus</artifactId>
      <version>${sietch.version}</version>
      <scope>system</scope>
      <systemPath>${sietch.jars}/plugin-nexus/${sietch.version}/plugin-nexus-${sietch.version}.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>plugin-homeworlds</artifactId>
      <version>${sietch.version}</version>
      <scope>system</scope>
      <systemPath>${sietch.jars}/plugin-homeworlds/${sietch.version}/plugin-homeworlds-${sietch.version}.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.sietch</groupId>
      <artifactId>plugin-bots</artifactId>
      <version>${sietch.version}</version>
      <scope>system</scope>
      <systemPath>${sietch.jars}/plugin-bots/${sietch.version}/plugin-bots-${sietch.version}.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>__jackson__</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <!-- The tests end before the optimizing compiler would pay for itself. -->
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
        </configuration>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.3.0</version>
        <extensions>true</extensions>
        <configuration>
          <bnd><![CDATA[
            Bundle-SymbolicName: ${project.artifactId}
            Import-Package: !org.jspecify.*, *
            -noextraheaders: true
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <id>jar</id>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>sietch-from-environment</id>
      <activation>
        <property>
          <name>env.SIETCH_HOME</name>
        </property>
      </activation>
      <properties>
        <sietch.home>${env.SIETCH_HOME}</sietch.home>
      </properties>
    </profile>
  </profiles>
</project>
