/**
 * @generated SignedSource<<d7503bb251fde245134cb4f0ed78caac>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LookAlikeKind = "ADDITION" | "BITSQUATTING" | "HOMOGLYPH" | "HYPHENATION" | "IDN" | "INSERTION" | "OMISSION" | "REPETITION" | "REPLACEMENT" | "SUBDOMAIN" | "TLD" | "TRANSPOSITION" | "VOWEL_SWAP" | "WORD";
export type LookAlikeSignKind = "BRAND_NAME" | "COPIED_PAGE" | "LIVE_SITE" | "LOGO" | "MAIL" | "PASSWORD_FORM" | "RECENT";
export type LookAlikeState = "GONE" | "OURS" | "REGISTERED";
import type { FragmentRefs } from "relay-runtime";
export type LookAlikeTable_lookAlikes$data = ReadonlyArray<{
  readonly domain: string;
  readonly firstSeenAt: string;
  readonly id: string;
  readonly kind: LookAlikeKind;
  readonly note: string | null | undefined;
  readonly original: string;
  readonly score: number;
  readonly signs: ReadonlyArray<{
    readonly kind: LookAlikeSignKind;
  }>;
  readonly state: LookAlikeState;
  readonly unicodeDomain: string;
  readonly " $fragmentSpreads": FragmentRefs<"LookAlikeDrawer_lookAlike">;
  readonly " $fragmentType": "LookAlikeTable_lookAlikes";
}>;
export type LookAlikeTable_lookAlikes$key = ReadonlyArray<{
  readonly " $data"?: LookAlikeTable_lookAlikes$data;
  readonly " $fragmentSpreads": FragmentRefs<"LookAlikeTable_lookAlikes">;
}>;

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "kind",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "LookAlikeTable_lookAlikes",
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
      "name": "domain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "unicodeDomain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "original",
      "storageKey": null
    },
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "state",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "score",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LookAlikeSign",
      "kind": "LinkedField",
      "name": "signs",
      "plural": true,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "note",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "firstSeenAt",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "LookAlikeDrawer_lookAlike"
    }
  ],
  "type": "LookAlike",
  "abstractKey": null
};
})();

(node as any).hash = "4ba80faf905dfa8b22121213f0b665e1";

export default node;
