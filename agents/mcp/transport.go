package mcp

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxLine is the size of the longest message. No tool needs a hundredth of it.
const maxLine = 4 << 20

// stdio is the SDK's transport, which ends the session at the first bad line, made to answer that line and go on.
type stdio struct {
	sdk.Connection
	in  io.Reader
	out io.Writer
}

func (t *stdio) Connect(ctx context.Context) (_ sdk.Connection, err error) {
	valid, pipe := io.Pipe()
	go t.copyValidLines(pipe)
	t.Connection, err = (&sdk.IOTransport{Reader: valid, Writer: unclosed{t.out}}).Connect(ctx)
	return t, err
}

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }

// Read skips the batches that the SDK refuses.
func (t *stdio) Read(ctx context.Context) (jsonrpc.Message, error) {
	for {
		message, err := t.Connection.Read(ctx)
		if err == nil || ctx.Err() != nil || errors.Is(err, io.EOF) || errors.Is(err, io.ErrClosedPipe) {
			return message, err
		}
		t.refuse(nil, jsonrpc.CodeInvalidRequest, err.Error())
	}
}

func (t *stdio) copyValidLines(to io.WriteCloser) {
	defer to.Close()
	lines := bufio.NewReader(t.in)
	var line []byte
	for {
		part, more, err := lines.ReadLine()
		if len(line) <= maxLine {
			line = append(line, part...)
		}
		if more {
			continue
		}
		if message := t.check(line); message != nil {
			_, err = to.Write(append(message, '\n'))
		}
		if line = nil; err != nil {
			return
		}
	}
}

// check gives the message or batch on a line. If there is none, it tells the client why.
func (t *stdio) check(line []byte) []byte {
	message := bytes.Trim(line, "\ufeff\x00 \t\r")
	switch {
	case len(line) > maxLine:
		t.refuse(nil, jsonrpc.CodeInvalidRequest, "the line is longer than 4 MiB")
	case len(message) == 0:
	case !json.Valid(message):
		t.refuse(nil, jsonrpc.CodeParseError, "the line is not JSON")
	case message[0] == '[':
		return message
	default:
		_, err := jsonrpc.DecodeMessage(message)
		if err == nil {
			return message
		}
		var request struct{ ID any }
		_ = json.Unmarshal(message, &request) // with no id to be found, the answer has none
		id, _ := jsonrpc.MakeID(request.ID)
		t.refuse(id.Raw(), jsonrpc.CodeInvalidRequest, err.Error())
	}
	return nil
}

// refuse writes its answer in one call, as the SDK does, so that the two never mix.
func (t *stdio) refuse(id any, code int64, reason string) {
	fault := jsonrpc.Error{Code: code, Message: reason}
	answer, _ := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": id, "error": fault})
	_, _ = fmt.Fprintf(t.out, "%s\n", answer)
}
