package keys

// expand gives the texts of a template at a site.
func (f *finder) expand(t template, at *site) []string {
	all := []string{""}
	for _, p := range t {
		texts := []string{p.text}
		for _, s := range p.choices {
			if texts = f.selectTexts(s, at); len(texts) > 0 {
				break
			}
		}
		if all = product(all, texts); len(all) == 0 {
			break
		}
	}
	return all
}

func (f *finder) selectTexts(s selector, at *site) []string {
	if s.root == "" {
		return []string{s.text}
	}
	values := f.pick(s, at)
	if len(values) != 1 || values[0].unit != f.Home || values[0].frame != nil || len(s.filters) < 2 ||
		s.filters[0].name != "origin" || f.madeBy == nil {
		return f.filterTexts(s.filters, values)
	}
	// A rule for every call asks this of the same few receivers again and again.
	key := filtered{&s.filters[0], values[0]}
	texts, known := f.madeBy[key]
	if !known {
		texts = f.filterTexts(s.filters, values)
		f.madeBy[key] = texts
	}
	return texts
}

// filtered is a value, and the first of a selector's filters.
type filtered struct {
	first *filter
	value value
}

func (f *finder) filterTexts(filters []filter, values []value) (texts []string) {
	spell := (*finder).texts
	if len(filters) > 0 && valueFilters[filters[0].name] != nil {
		filters, spell = filters[1:], valueFilters[filters[0].name]
	}
	for _, v := range values {
		texts = appendNew(texts, spell(f, v)...)
	}
	for _, filter := range filters {
		var changed []string
		for _, text := range texts {
			if apply := Filters[filter.name]; apply != nil {
				changed = appendNew(changed, apply(text, filter.argument)...)
			}
		}
		texts = changed
	}
	return texts
}
