//go:build unix

package content

import "syscall"

// A file may become a link or a pipe after it was listed: neither follow nor wait for it.
const readFlags = syscall.O_RDONLY | syscall.O_NOFOLLOW | syscall.O_NONBLOCK
