kind: http
rules:
  - {global: true, from: [node-fetch, cross-fetch, undici], call: [fetch], uses: '${1}', detail: "${2.method|'GET'}"}
  - from: [axios, '@nuxtjs/axios']
    on: [., create, AxiosInstance, NuxtAxiosInstance]
    call: [get, post, put, patch, delete, head, options]
    uses: "${receiver.baseURL|''}${1}"
    detail: ${name}
