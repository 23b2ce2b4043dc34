package outline

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/query"
	"graph/report/markdown"
)

// Service is the code of one project in one family of languages, such as a server or its front end.
type Service struct {
	Name, Folder, Language string
	// Description is the node whose documentation says what it is, or -1.
	Description int32
	// Operations are the routes and remote procedures that it serves.
	Operations []int32
	// Pages counts those of them that are a front end's pages.
	Pages int
	// Requests and Events lead to other services, the strongest first.
	Requests, Events []*Traffic
	// Tables are those that it reads or writes.
	Tables EdgeCounts

	number int
}

// Traffic is what one service sends to another.
type Traffic struct {
	To *Service
	// Targets are the operations or handlers that are reached.
	Targets EdgeCounts
}

// system holds what crossings show of an application.
type system struct {
	// Services are those that serve, send or store anything, the busiest first. It is empty without crossings.
	Services []*Service
	// Tables, Settings and Handlers of events are those that production code uses, the most used first.
	Tables, Settings, Handlers []int32
}

// findSystem sums up the crossings of production code.
func (o *Outline) findSystem() {
	services, byKind := map[[2]string]*Service{}, map[string]EdgeCounts{}
	firstTable := map[[2]string]int32{}
	serviceOf := func(node int32) *Service {
		file := o.Nodes[node].File
		key := [2]string{o.projects[file], o.Files[file].Family()}
		if services[key] == nil {
			services[key] = &Service{Folder: key[0], Language: key[1], Tables: EdgeCounts{}}
		}
		return services[key]
	}
	for _, edge := range o.Edges {
		if !edge.Relation.IsCrossing() || o.production[edge.From] < 0 || o.Files[edge.Site].ChangesSchema {
			continue
		}
		kind := o.KeyOf(edge).Kind
		if byKind[kind] == nil {
			byKind[kind] = EdgeCounts{}
		}
		switch {
		case kind == crossings.Table:
			// A schema may be written once for each kind of database.
			name := [2]string{o.projects[o.Nodes[edge.To].File], o.Nodes[edge.To].Name}
			firstTable[name] = cmp.Or(firstTable[name], edge.To)
			serviceOf(edge.From).Tables[firstTable[name]]++
		case kind == crossings.Setting:
		case o.production[edge.To] < 0 || o.Nodes[edge.To].Flags.Has(graph.Abstract): // a contract serves nothing
			continue
		case edge.Relation == graph.Requests:
			if from, to := serviceOf(edge.From), serviceOf(edge.To); from != to {
				addTraffic(&from.Requests, to, edge.To)
			}
		case edge.Relation == graph.Triggers:
			if from, to := serviceOf(edge.From), serviceOf(edge.To); from != to {
				addTraffic(&from.Events, to, edge.To)
			}
		}
		byKind[kind][edge.To]++
	}
	if len(services) == 0 {
		return
	}
	for _, route := range o.Routes {
		if route.Handler < 0 || !o.Nodes[route.Handler].Flags.Has(graph.Abstract) {
			serviceOf(route.Node).Operations = append(serviceOf(route.Node).Operations, route.Node)
			if o.isPage(route) {
				serviceOf(route.Node).Pages++
			}
		}
	}
	for _, procedure := range slices.Sorted(maps.Keys(byKind[graph.RPC])) {
		serviceOf(procedure).Operations = append(serviceOf(procedure).Operations, procedure)
	}
	o.Tables, o.Settings = query.MostFirst(byKind[crossings.Table]), query.MostFirst(byKind[crossings.Setting])
	o.Handlers = query.MostFirst(byKind[crossings.Event])
	o.listServices(slices.Collect(maps.Values(services)))
}

// isPage tells the route of a browser's router, or one that a component's file declares by its place.
func (o *Outline) isPage(route Route) bool {
	return route.Method == "PAGE" || slices.Contains([]string{".vue", ".svelte"}, path.Ext(o.FileOf(route.Node).Path))
}

func addTraffic(list *[]*Traffic, to *Service, target int32) {
	i := slices.IndexFunc(*list, func(t *Traffic) bool { return t.To == to })
	if i < 0 {
		i, *list = len(*list), append(*list, &Traffic{to, EdgeCounts{}})
	}
	(*list)[i].Targets[target]++
}

// listServices orders and names those that take part in anything.
func (o *Outline) listServices(all []*Service) {
	load, inFolder, named := map[*Service]int{}, map[string]int{}, map[string]int{}
	for _, s := range all {
		load[s] += len(s.Operations) + len(s.Tables)
		for _, t := range slices.Concat(s.Requests, s.Events) {
			load[s], load[t.To] = load[s]+len(t.Targets), load[t.To]+len(t.Targets)
		}
	}
	o.Services = slices.DeleteFunc(all, func(s *Service) bool { return load[s] == 0 })
	slices.SortFunc(o.Services, func(a, b *Service) int {
		return cmp.Or(load[b]-load[a], cmp.Compare(a.Folder, b.Folder), cmp.Compare(a.Language, b.Language))
	})
	for _, s := range o.Services {
		if inFolder[s.Folder]++; inFolder[s.Folder] == 1 {
			named[path.Base(s.Folder)]++
		}
	}
	for i, s := range o.Services {
		s.number, s.Name, s.Description = i, path.Base(s.Folder), -1
		if named[s.Name] > 1 {
			s.Name = s.Folder
		}
		switch {
		case s.Folder == ".":
			s.Name = s.Language + " code"
		case inFolder[s.Folder] > 1:
			s.Name += " (" + s.Language + ")"
		}
		if inFolder[s.Folder] == 1 {
			s.Description = o.descriptionOf(s.Folder)
		}
		strongestFirst := func(a, b *Traffic) int { return len(b.Targets) - len(a.Targets) }
		slices.SortStableFunc(s.Requests, strongestFirst)
		slices.SortStableFunc(s.Events, strongestFirst)
	}
}

// Endpoints counts the operations that are not pages.
func (s *Service) Endpoints() int { return len(s.Operations) - s.Pages }

// Box stands for a service in a diagram.
func (s *Service) Box() markdown.Box {
	return markdown.Box{ID: "s" + strconv.Itoa(s.number), Label: s.Name}
}

// SystemMap draws the busiest services, what passes between them, and the tables of each project.
func (o *Outline) SystemMap(limit int) (d markdown.Diagram) {
	databases := map[string]markdown.Box{}
	for _, s := range o.Services[:min(len(o.Services), limit)] {
		draw := func(traffic []*Traffic, label string) {
			for _, t := range traffic {
				if t.To.number < limit {
					d.Arrows = append(d.Arrows, markdown.Arrow{From: s.Box(), To: t.To.Box(), Label: label})
				}
			}
		}
		draw(s.Requests, "requests")
		draw(s.Events, "events")
		homes := map[string]int{}
		for table := range s.Tables {
			homes[o.projects[o.Nodes[table].File]]++
		}
		for _, home := range query.MostFirst(homes) {
			if _, drawn := databases[home]; !drawn {
				label := strings.TrimSuffix("tables of "+path.Base(home), " of .")
				databases[home] = markdown.Box{ID: "d" + strconv.Itoa(len(databases)), Label: label}
			}
			d.Arrows = append(d.Arrows, markdown.Arrow{From: s.Box(), To: databases[home]})
		}
	}
	return d
}

// Flow is what some operations have to do with: who requests them, and what they set off or store.
type Flow struct{ Clients, Handlers, Reads, Writes EdgeCounts }

// FlowOf follows calls, and their overrides where there are few, for a few steps from some operations.
func (o *Outline) FlowOf(operations ...int32) Flow {
	const depth, fewOverrides = 6, 3
	f := Flow{EdgeCounts{}, EdgeCounts{}, EdgeCounts{}, EdgeCounts{}}
	steps := map[int32]int{}
	for _, operation := range operations {
		steps[operation] = 1
		for _, client := range o.UsersBy(operation, graph.Requests) {
			f.Clients[client]++
		}
	}
	for queue := slices.Clone(operations); len(queue) > 0; queue = queue[1:] {
		visit := func(node int32) {
			if steps[node] == 0 && steps[queue[0]] < depth && o.production[node] >= 0 {
				steps[node], queue = steps[queue[0]]+1, append(queue, node)
			}
		}
		for _, edge := range o.Out(queue[0]) {
			switch isTable := o.Nodes[edge.To].Kind == graph.SQLTable; {
			case edge.Relation == graph.Triggers:
				f.Handlers[edge.To]++
			case edge.Relation == graph.Reads && isTable:
				f.Reads[edge.To]++
			case edge.Relation == graph.Writes && isTable:
				f.Writes[edge.To]++
			case edge.Relation == graph.Calls || edge.Relation == graph.HandledBy:
				visit(edge.To)
			}
		}
		if overrides := o.UsersBy(queue[0], graph.Overrides); len(overrides) <= fewOverrides {
			for _, override := range overrides {
				visit(override)
			}
		}
	}
	maps.DeleteFunc(f.Reads, func(table int32, _ int) bool { return f.Writes[table] > 0 })
	return f
}

// UsersBy lists the production code, migrations aside, that has an edge of one relation to a node.
func (o *Outline) UsersBy(node int32, relation graph.Relation) (users []int32) {
	for _, i := range o.In(node) {
		if e := o.Edges[i]; e.Relation == relation && o.production[e.From] >= 0 && !o.Files[e.Site].ChangesSchema {
			users = append(users, e.From)
		}
	}
	return users
}
