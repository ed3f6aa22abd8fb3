/**
 * @generated SignedSource<<34736e166a2ad0bfb4e90c6200f53de1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetCheckOutcome = "COMPLETE" | "FAILED" | "PARTIAL" | "SKIPPED";
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
import type { FragmentRefs } from "relay-runtime";
export type Attention_company$data = {
  readonly overLimit: {
    readonly nodes: ReadonlyArray<{
      readonly label: string;
      readonly type: AssetType;
      readonly uuid: string;
      readonly value: string;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly pending: {
    readonly nodes: ReadonlyArray<{
      readonly label: string;
      readonly type: AssetType;
      readonly uuid: string;
      readonly value: string;
      readonly via: {
        readonly evidence: string;
      } | null | undefined;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly unchecked: {
    readonly nodes: ReadonlyArray<{
      readonly checks: ReadonlyArray<{
        readonly name: string;
        readonly note: string | null | undefined;
        readonly outcome: AssetCheckOutcome | null | undefined;
      }> | null | undefined;
      readonly label: string;
      readonly type: AssetType;
      readonly uuid: string;
      readonly value: string;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly " $fragmentType": "Attention_company";
};
export type Attention_company$key = {
  readonly " $data"?: Attention_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"Attention_company">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "kind": "Literal",
  "name": "first",
  "value": 3
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "type",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "label",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "value",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Attention_company",
  "selections": [
    {
      "alias": "pending",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "standings": [
              "PENDING"
            ]
          }
        },
        (v0/*:: as any*/)
      ],
      "concreteType": "AssetConnection",
      "kind": "LinkedField",
      "name": "assets",
      "plural": false,
      "selections": [
        (v1/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "concreteType": "Asset",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            (v2/*:: as any*/),
            (v3/*:: as any*/),
            (v4/*:: as any*/),
            (v5/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "concreteType": "AssetLink",
              "kind": "LinkedField",
              "name": "via",
              "plural": false,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "evidence",
                  "storageKey": null
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "assets(filter:{\"standings\":[\"PENDING\"]},first:3)"
    },
    {
      "alias": "unchecked",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "couldNotCheck": true
          }
        },
        (v0/*:: as any*/)
      ],
      "concreteType": "AssetConnection",
      "kind": "LinkedField",
      "name": "assets",
      "plural": false,
      "selections": [
        (v1/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "concreteType": "Asset",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            (v2/*:: as any*/),
            (v3/*:: as any*/),
            (v4/*:: as any*/),
            (v5/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "concreteType": "AssetCheck",
              "kind": "LinkedField",
              "name": "checks",
              "plural": true,
              "selections": [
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
                  "name": "outcome",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "note",
                  "storageKey": null
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "assets(filter:{\"couldNotCheck\":true},first:3)"
    },
    {
      "alias": "overLimit",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "isOverLimit": true,
            "types": [
              "DOMAIN",
              "SUB_DOMAIN",
              "IP_ADDRESS"
            ]
          }
        },
        (v0/*:: as any*/)
      ],
      "concreteType": "AssetConnection",
      "kind": "LinkedField",
      "name": "assets",
      "plural": false,
      "selections": [
        (v1/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "concreteType": "Asset",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            (v2/*:: as any*/),
            (v3/*:: as any*/),
            (v4/*:: as any*/),
            (v5/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
      "storageKey": "assets(filter:{\"isOverLimit\":true,\"types\":[\"DOMAIN\",\"SUB_DOMAIN\",\"IP_ADDRESS\"]},first:3)"
    }
  ],
  "type": "Company",
  "abstractKey": null
};
})();

(node as any).hash = "5c40353814b9d73e936f97cb3f27bcd1";

export default node;
