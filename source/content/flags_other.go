//go:build !unix

package content

import "os"

const readFlags = os.O_RDONLY
