/**
 * @generated SignedSource<<90b01ef2b5d25e916f4360b1c08bf1a5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type FeedKey = "ATTACK" | "CVE_LIST" | "EPSS" | "HIBP_BREACHES" | "KEV" | "MISP" | "NVD" | "RANSOMWARE_LIVE" | "THREATFOX" | "URLHAUS";
import type { FragmentRefs } from "relay-runtime";
export type useFeeds_query$data = {
  readonly feeds: ReadonlyArray<{
    readonly attribution: string;
    readonly attributionUrl: string;
    readonly entryCount: number;
    readonly isEnabled: boolean;
    readonly isFailing: boolean;
    readonly key: FeedKey;
    readonly loadedAt: string | null | undefined;
    readonly name: string;
  }> | null | undefined;
  readonly " $fragmentType": "useFeeds_query";
};
export type useFeeds_query$key = {
  readonly " $data"?: useFeeds_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"useFeeds_query">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "useFeeds_query",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Feed",
      "kind": "LinkedField",
      "name": "feeds",
      "plural": true,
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
          "name": "attribution",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "attributionUrl",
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
          "name": "isFailing",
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
          "name": "loadedAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Query",
  "abstractKey": null
};

(node as any).hash = "52bf589070a5a4ed1a0bfcec5b59c7f1";

export default node;
