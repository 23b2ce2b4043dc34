package jvm

import _ "embed"

// Routes describes the HTTP frameworks that the JVM's languages share.
//
//go:embed routes.yaml
var Routes string
