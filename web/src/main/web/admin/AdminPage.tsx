import "./admin.css";
import { useMemo } from "preact/hooks";
import { adminApi } from "../server/api";
import { claimAdminToken } from "../server/keys";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { BundleList } from "./BundleList";
import { PreviewSwitch } from "./PreviewSwitch";

export function AdminPage() {
  const api = useMemo(() => {
    const token = claimAdminToken();
    return token ? adminApi(token) : undefined;
  }, []);
  return (
    <Page title="Admin" lead="Put a bundle's jar in the plugins folder and it appears here, with no restart.">
      {api ? (
        <>
          <BundleList load={api.bundles} />
          <PreviewSwitch setPreview={api.setPreview} />
        </>
      ) : (
        <Problem text="Open the admin link that the server printed when it started." />
      )}
    </Page>
  );
}
