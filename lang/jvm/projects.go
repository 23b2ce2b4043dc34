package jvm

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

var build = &modules.Build{
	Space: projects, Isolates: true, Holds: holds, Needs: needs, SourceSet: sourceSet, SeesSet: seesSet,
}

func isPOM(manifest string) bool { return path.Ext(manifest) == ".xml" }

// holds leaves out the files that may be those of a project with no build file of the usual name.
func holds(t modules.Tree, manifest, file string) bool {
	if isPOM(manifest) {
		return modules.Setting(t, manifest, parentSetting) == ""
	}
	return sourceSet(manifest, file) != ""
}

func needs(t modules.Tree, manifest string) (found []string, complete bool) {
	folder := path.Dir(manifest)
	complete = modules.Setting(t, manifest, graph.IncompleteSetting) == ""
	for _, spec := range modules.Settings(t, manifest, graph.NeedsSetting) {
		// A group may be a property, and that of a Gradle project is not read.
		_, name, _ := graph.CutDependency(spec)
		_, artifact, _ := strings.Cut(name, ":")
		if project := modules.DeclaredProject(t, folder, projects, name); project != "" {
			found = append(found, project)
		} else {
			found = append(found, publishing(t, artifact)...)
		}
	}
	if isPOM(manifest) {
		return found, complete
	}
	inBuild, sure := gradleNeeds(t, manifest)
	return append(found, inBuild...), complete && sure
}

// publishing lists the projects that may build an artifact. Gradle may add a platform or a version
// to the name of a project's folder, as in core-jvm or core3.
func publishing(t modules.Tree, artifact string) []string {
	found := t.Declaring(projects, shortName(artifact))
	for name := artifact; len(found) == 0 && strings.ContainsAny(name, "-_0123456789"); {
		name = name[:strings.LastIndexAny(name, "-_0123456789")]
		found = slices.DeleteFunc(t.Declaring(projects, shortName(name)), isPOM)
	}
	return found
}

// gradleNeeds lists the projects that a script names by path, and the scripts above that configure it.
func gradleNeeds(t modules.Tree, script string) (found []string, complete bool) {
	settings := modules.Nearest(t, path.Dir(script), gradleSettings...)
	root := path.Dir(settings)
	// Plugins of the build's own may add any dependency.
	complete = modules.Setting(t, settings, graph.IncompleteSetting) == "" &&
		len(modules.ProjectsIn(t, projects, path.Join(root, "buildSrc"))) == 0
	for _, name := range modules.Settings(t, script, projectSetting) {
		namesakes := t.Declaring(projects, shortName(path.Base(name)))
		exact := slices.DeleteFunc(slices.Clone(namesakes), func(other string) bool {
			return shortName(path.Dir(other)) != shortName(path.Join(root, name))
		})
		if len(exact) == 0 { // the settings give it another folder
			exact, complete = namesakes, false
		}
		found = append(found, exact...)
	}
	for folder := range modules.Upward(path.Dir(script)) {
		for _, above := range modules.ProjectsIn(t, projects, folder) {
			if !isPOM(above) && modules.Setting(t, above, parentSetting) != "" {
				found = append(found, above)
			}
		}
		if folder == root {
			break
		}
	}
	return found, complete
}

// sourceSet is the folder within src that a file lies in, such as main or iosTest.
func sourceSet(manifest, file string) string {
	rest, inSources := strings.CutPrefix(file, path.Join(path.Dir(manifest), "src")+"/")
	if set, _, nested := strings.Cut(rest, "/"); inSources && nested {
		return set
	}
	return ""
}

// seesSet keeps tests from the main code, and the code of one platform from that of others and from common code.
func seesSet(from, to string) bool {
	isTest := func(set string) bool { return set == "test" || strings.HasSuffix(set, "Test") }
	if isTest(to) && (from == "main" || strings.HasSuffix(from, "Main")) {
		return false
	}
	own, known := platformOf(from)
	other, otherKnown := platformOf(to)
	if from == "commonMain" && strings.HasSuffix(to, "Main") {
		return to == from
	}
	return !known || !otherKnown || strings.HasPrefix(own, other)
}

// platforms is Kotlin's default hierarchy of source sets, each as the path that leads to it.
var platforms = map[string]string{
	"common": "", "jvm": "jvm/", "android": "jvm/", "web": "web/", "js": "web/js/", "wasmJs": "web/js/wasm/",
	"wasmWasi": "wasi/", "native": "native/", "linux": "native/linux/", "mingw": "native/mingw/",
	"androidNative": "native/android/", "apple": "native/apple/", "ios": "native/apple/ios/",
	"macos": "native/apple/macos/", "tvos": "native/apple/tvos/", "watchos": "native/apple/watchos/",
}

// platformOf does not know a set that the build defines itself, as jvmAndNativeMain.
func platformOf(set string) (platform string, known bool) {
	name := strings.TrimSuffix(strings.TrimSuffix(set, "Main"), "Test")
	for _, variant := range [...]string{"Unit", "Instrumented", "X64", "Arm64", "Arm32", "Simulator"} {
		name = strings.TrimSuffix(name, variant)
	}
	platform, known = platforms[name]
	return platform, known && name != set
}

// isForPlatformOf reports whether a file is in a source set for the platform of another, and not in common code.
func isForPlatformOf(user, file string) bool {
	platform := func(file string) string {
		_, rest, _ := strings.Cut("/"+file, "/src/")
		set, _, _ := strings.Cut(rest, "/")
		found, _ := platformOf(set)
		return found
	}
	return platform(file) != "" && strings.HasPrefix(platform(user), platform(file))
}
