package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"time"

	"github.com/spf13/cobra"

	"graph/agents/enrich"
	"graph/agents/orient"
	"graph/agents/prompt"
	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/source/git"
)

const searchPatience, promptPatience = 22 * time.Millisecond, time.Second

func newEnrichCommand(app *cli.App) *cobra.Command {
	var format string
	var patience time.Duration
	cmd := &cobra.Command{
		Use:   "enrich",
		Short: "Print what the hooks add to a prompt, or to an agent's own search",
		Long: `Read a hook's event on stdin. For a prompt about the code, print the answer of 'graph query'.
For a tool that searched for a symbol, print its definition and users.
It builds no graph, and prints nothing on any fault or if it runs out of time.`,
		Example: `  echo '{"tool_name":"Grep","tool_input":{"pattern":"total"}}' | graph enrich
  echo '{"hook_event_name":"UserPromptSubmit","prompt":"how is a cart totalled"}' | graph enrich`,
		Hidden: true,
		// The hooks end in "; exit 0", which cmd.exe hands over as arguments.
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := orient.Wrap(format, "", ""); err != nil {
				return cli.UsageError(err)
			}
			var event enrich.Event
			if json.NewDecoder(app.Stdin).Decode(&event) != nil {
				return nil
			}
			wait, find := searchPatience, aboutSearch
			if event.IsPrompt() {
				wait, find = promptPatience, aboutPrompt
			}
			if cmd.Flags().Changed("within") {
				wait = patience
			}
			if added := within(wait, func() addition { return find(cmd.Context(), event) }); added.text != "" {
				reply, _ := orient.Wrap(format, cmp.Or(event.Name, "PostToolUse"), added.text)
				if app.Printf("%s", reply) == nil && added.conversation != nil {
					added.conversation.Save()
				}
			}
			return nil
		},
	}
	hookFormatFlag(cmd, &format)
	cmd.Flags().DurationVar(&patience, "within", 0,
		"give up after this `time` (default 22ms for a search, 1s for a prompt); 0 turns the hook off")
	return cmd
}

// addition is a hook's text. A conversation that comes with it is saved only once the agent has the text.
type addition struct {
	text         string
	conversation *prompt.Conversation
}

// within gives nothing if find is late or panics, since the agent must not suffer from our faults.
func within(patience time.Duration, find func() addition) (added addition) {
	if patience <= 0 {
		return added
	}
	found := make(chan addition, 1)
	go func() {
		defer close(found)
		defer func() { _ = recover() }()
		found <- find()
	}()
	select {
	case added = <-found:
	case <-time.After(patience):
	}
	return added
}

func aboutSearch(ctx context.Context, event enrich.Event) (added addition) {
	search := event.Search()
	names := search.Names()
	if len(names) == 0 {
		return added
	}
	project, err := index.Locate(search.Dir, "")
	if err != nil || !search.IsWithin(project.Root, git.RealPath) {
		return added
	}
	involved := func(stored *graph.Graph) func(string, []byte) bool { return enrich.Involves(stored, names) }
	if index.Read(ctx, project, index.ReadOptions{InMemory: true, Matters: involved}, func(g *graph.Graph) error {
		g.Texts = nil
		added.text = enrich.Text(g, names)
		return nil
	}) != nil {
		return addition{}
	}
	return added
}

func aboutPrompt(ctx context.Context, event enrich.Event) (added addition) {
	question := prompt.Question(event.Prompt)
	if question == "" || os.Getenv("GRAPH_PROMPT_HOOK") == "off" {
		return added
	}
	project, err := index.Locate(cmp.Or(event.Cwd, "."), "")
	if err != nil || project.File != "" { // a graph.json may not be of this tree
		return added
	}
	if index.Read(ctx, project, index.ReadOptions{InMemory: true}, func(g *graph.Graph) error {
		added.conversation = prompt.Recall(project.Cache(), event.Session)
		added.text = prompt.Answer(g, project.Root, question, added.conversation)
		return nil
	}) != nil {
		return addition{}
	}
	return added
}
