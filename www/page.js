/** Our own page: the element, bound to the address bar. */

import { defineElement } from "./element/element.js";
import { AddressBar } from "./hosts/address.js";
import { DeviceKeeper } from "./hosts/device-keeper.js";
import { setUpOwnPage } from "./hosts/own-page.js";

defineElement((store, element) => {
  // The preview in the Share dialog keeps nothing, and leaves the address alone.
  if ("preview" in element.dataset) return {};
  const page = location.pathname.replace(/index\.html$/, "");
  const keeper = new DeviceKeeper(store, page, () => element.requestUpdate());
  keeper.start();
  new AddressBar(store, page);
  setUpOwnPage(store, element);
  return { keeper, isOurs: true };
});
