// Package evening holds only tests. They play the host's part against a real
// daemon and a practice server: set-up, live config, the admin panel and
// refereeing. Each judges by what the server and its players see.
package evening
