@echo off
rem Runs Sietch with the Java in JAVA_HOME or on the PATH. JAVA_OPTS adds options for the JVM.
setlocal
set "SIETCH_JAVA=java"
if defined JAVA_HOME set "SIETCH_JAVA=%JAVA_HOME%\bin\java"
"%SIETCH_JAVA%" --enable-native-access=ALL-UNNAMED %JAVA_OPTS% "-Dsietch.home=%~dp0.." -cp "%~dp0..\lib\*" org.sietch.host.cli.Sietch %*
exit /b %ERRORLEVEL%
