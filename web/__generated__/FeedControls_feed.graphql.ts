/**
 * @generated SignedSource<<7d13d00572dd1c96959b4336220652ef>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type FeedKey = "ATTACK" | "CVE_LIST" | "EPSS" | "HIBP_BREACHES" | "KEV" | "MISP" | "NVD" | "RANSOMWARE_LIVE" | "THREATFOX" | "URLHAUS";
import type { FragmentRefs } from "relay-runtime";
export type FeedControls_feed$data = {
  readonly entryCount: number;
  readonly isEnabled: boolean;
  readonly isRefreshing: boolean;
  readonly key: FeedKey;
  readonly loadedAt: string | null | undefined;
  readonly name: string;
  readonly nextRefreshAt: string | null | undefined;
  readonly " $fragmentType": "FeedControls_feed";
};
export type FeedControls_feed$key = {
  readonly " $data"?: FeedControls_feed$data;
  readonly " $fragmentSpreads": FragmentRefs<"FeedControls_feed">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "FeedControls_feed",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "key",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isEnabled",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "entryCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isRefreshing",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "loadedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "nextRefreshAt",
      "storageKey": null
    }
  ],
  "type": "Feed",
  "abstractKey": null
};

(node as any).hash = "ce883da4109cba0929c46ad77c6763ae";

export default node;
