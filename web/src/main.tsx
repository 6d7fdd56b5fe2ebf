import "./styles/base.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import { render, type VNode } from "preact";
import { unlockSound } from "./feedback/sound";
import { Home } from "./home/Home";
import { loadLanguage } from "./i18n";
import { Banners } from "./room/Banners";
import { Room } from "./room/Room";
import { place } from "./route";
import { followKeyboard } from "./ui/media";
import { Overlays } from "./ui/Sheet";

function App(): VNode {
  const here = place.value;
  return (
    <>
      {here ? <Room key={JSON.stringify(here)} place={here} /> : <Home />}
      <Overlays banners={<Banners />} />
    </>
  );
}

followKeyboard();
unlockSound();
void loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
