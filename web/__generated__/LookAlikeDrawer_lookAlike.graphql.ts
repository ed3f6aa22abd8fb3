/**
 * @generated SignedSource<<fd92138362372d757c362d353c1bba33>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LookAlikeKind = "ADDITION" | "BITSQUATTING" | "HOMOGLYPH" | "HYPHENATION" | "IDN" | "INSERTION" | "OMISSION" | "REPETITION" | "REPLACEMENT" | "SUBDOMAIN" | "TLD" | "TRANSPOSITION" | "VOWEL_SWAP" | "WORD";
export type LookAlikeSignKind = "BRAND_NAME" | "COPIED_PAGE" | "LIVE_SITE" | "LOGO" | "MAIL" | "PASSWORD_FORM" | "RECENT";
export type LookAlikeState = "GONE" | "OURS" | "REGISTERED";
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type LookAlikeDrawer_lookAlike$data = {
  readonly id: string;
  readonly isClaimed: boolean;
  readonly kind: LookAlikeKind;
  readonly note: string | null | undefined;
  readonly original: string;
  readonly risks: ReadonlyArray<{
    readonly allowsTakedown: boolean;
    readonly name: string;
    readonly severity: Severity;
    readonly status: RiskStatus;
    readonly uuid: string;
  }> | null | undefined;
  readonly score: number;
  readonly signs: ReadonlyArray<{
    readonly detail: string;
    readonly kind: LookAlikeSignKind;
    readonly points: number;
  }>;
  readonly site: {
    readonly isLive: boolean;
    readonly url: string;
  } | null | undefined;
  readonly state: LookAlikeState;
  readonly unicodeDomain: string;
  readonly " $fragmentSpreads": FragmentRefs<"LookAlikeFacts_lookAlike">;
  readonly " $fragmentType": "LookAlikeDrawer_lookAlike";
};
export type LookAlikeDrawer_lookAlike$key = {
  readonly " $data"?: LookAlikeDrawer_lookAlike$data;
  readonly " $fragmentSpreads": FragmentRefs<"LookAlikeDrawer_lookAlike">;
};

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
  "metadata": null,
  "name": "LookAlikeDrawer_lookAlike",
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
      "name": "isClaimed",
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
      "kind": "ScalarField",
      "name": "note",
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
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "points",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "detail",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LookAlikeSite",
      "kind": "LinkedField",
      "name": "site",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "url",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isLive",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Risk",
      "kind": "LinkedField",
      "name": "risks",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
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
          "name": "severity",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "status",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "allowsTakedown",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "LookAlikeFacts_lookAlike"
    }
  ],
  "type": "LookAlike",
  "abstractKey": null
};
})();

(node as any).hash = "09cdf076821f15e590590f49ff432dec";

export default node;
