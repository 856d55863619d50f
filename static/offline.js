// Registers the service worker of a published site, and tells it when a page has loaded all its files.

export async function keepOffline(address) {
  const registration = await navigator.serviceWorker.register(address);
  const tell = (worker) => worker?.postMessage("this page has loaded");
  const watch = () => registration.installing?.addEventListener("statechange", () => tell(registration.waiting));
  registration.addEventListener("updatefound", watch);
  watch();
  tell(registration.waiting ?? registration.active);
}
