# What the web page says before the game runs, or after it has stopped. Each is one line with no choice of forms.

page-loading = Loading…
page-no-webgl = This game needs WebGL, which is turned off or missing in this browser. Turn on hardware acceleration, or try another browser.
page-not-loaded = The game could not be loaded: { $cause }. Check the connection, and reload.
page-not-served = The game could not be loaded. It must be served over HTTP. Check the connection, and reload.
page-server-answered = the server answered { $status }
page-crashed = The game has stopped on an error. Reload to go on. ({ $cause })
page-graphics-reset = The browser has reset its graphics. Reload, and choose Continue to go on.
page-save-report = Save the run's replay for a bug report
page-new-release = A new version has just been published. Reload to go on.
