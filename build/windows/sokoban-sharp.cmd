@echo off
rem Runs the command line in Electron's Node mode. It opens the window unless it is given a command.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Sokoban Sharp.exe" "%~dp0..\resources\app.asar\out\main\cli.js" %*
exit /b %ERRORLEVEL%
