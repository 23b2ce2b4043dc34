package cli

import "fmt"

// The exit codes. Errors with an ExitCode method choose their own: 3 for an ambiguous symbol, 4 for a missing one.
const (
	ExitFailure     = 1
	ExitUsage       = 2
	ExitInterrupted = 130
)

// usageError is a mistake in the command line.
type usageError struct{ error }

func (usageError) ExitCode() int { return ExitUsage }

// UsageError marks err as a mistake in the command line.
func UsageError(err error) error { return usageError{err} }

// UsageErrorf describes a mistake in the command line.
func UsageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Exit ends a command that has already said all there is to say.
type Exit int

func (Exit) Error() string { return "" }

func (c Exit) ExitCode() int { return int(c) }
