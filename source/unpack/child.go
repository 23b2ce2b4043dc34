package unpack

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
)

const childFlag = "--unpack-documents"

// This is not left to main, so that every program that links the package can be its own child, tests too.
func init() {
	if len(os.Args) == 2 && os.Args[1] == childFlag {
		serve()
	}
}

// message takes a file's extension and bytes to a child, and brings back the reason to refuse it or its text.
type message struct {
	label string
	body  []byte
}

func (m message) write(w io.Writer) error {
	_, err := fmt.Fprintf(w, "%d %s\n", len(m.body), m.label)
	if err == nil && len(m.body) > 0 {
		_, err = w.Write(m.body)
	}
	return err
}

func readMessage(r *bufio.Reader) (m message, err error) {
	var size uint32
	if _, err = fmt.Fscan(r, &size); err != nil {
		return m, err
	}
	if m.label, err = r.ReadString('\n'); err != nil {
		return m, err
	}
	m = message{strings.TrimSpace(m.label), make([]byte, size)}
	_, err = io.ReadFull(r, m.body)
	return m, err
}

// serve converts documents until its input closes, which ends even an endless loop when the parent dies.
func serve() {
	replies := os.Stdout
	os.Stdout = os.Stderr // the PDF library prints
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(maxMemory / 2) // so that garbage never counts against a file
	debug.SetMaxStack(maxMemory / 16)
	for requests := bufio.NewReader(os.Stdin); ; {
		request, err := readMessage(requests)
		if err != nil {
			os.Exit(0)
		}
		go func() {
			text, err := convert(request.label, request.body)
			reply := message{body: text}
			if err != nil {
				reply = message{label: err.Error()}
			}
			_ = reply.write(replies) // it fails only if the parent is gone
		}()
	}
}
