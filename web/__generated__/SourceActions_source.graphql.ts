/**
 * @generated SignedSource<<8628e52cfb467d067b7f1d8792577b73>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type SourceKey = "ATTACK" | "AWS_RANGES" | "CERTSPOTTER" | "CLOUDFLARE_RANGES" | "CRTSH" | "CVE_LIST" | "DEHASHED" | "EPSS" | "EXCHANGE_RATE" | "GITHUB" | "GRAVATAR" | "HIBP" | "HIBP_BREACHES" | "INTELX" | "KEV" | "LANGUAGE_MODEL" | "MISP" | "NVD" | "RANSOMWARE_LIVE" | "RDAP" | "THREATFOX" | "URLHAUS";
import type { FragmentRefs } from "relay-runtime";
export type SourceActions_source$data = {
  readonly id: string;
  readonly isVisibleInAdmin: boolean;
  readonly isVisibleToCustomers: boolean;
  readonly key: SourceKey;
  readonly name: string;
  readonly " $fragmentType": "SourceActions_source";
};
export type SourceActions_source$key = {
  readonly " $data"?: SourceActions_source$data;
  readonly " $fragmentSpreads": FragmentRefs<"SourceActions_source">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SourceActions_source",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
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
      "name": "isVisibleInAdmin",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isVisibleToCustomers",
      "storageKey": null
    }
  ],
  "type": "Source",
  "abstractKey": null
};

(node as any).hash = "650634e90882da4928c2d43b4c907797";

export default node;
