kind: template
rules:
  # What a handler returns is the name of a view, unless it is the body of the response.
  - from: [org.springframework]
    on: ['**']
    annotation: [RequestMapping, GetMapping, PostMapping, PutMapping, PatchMapping, DeleteMapping]
    uses: ${owner.result}
    unless: {'${class.@RestController:name|class.@ResponseBody:name|owner.@ResponseBody:name}': ['*']}
    quiet: true
  - {from: [org.springframework], on: ['**'], call: [ModelAndView, setViewName], uses: '${1}', quiet: true}
  - {from: [org.thymeleaf], on: ['**'], call: [process], uses: '${1}'}
  - {from: [jakarta.servlet, javax.servlet], on: ['**'], call: [getRequestDispatcher], uses: '${1}', quiet: true}
