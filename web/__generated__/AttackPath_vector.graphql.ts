/**
 * @generated SignedSource<<cba61958a414395935c15e3a71571ce3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AttackVectorStatus = "CLOSED" | "OPEN";
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
import type { FragmentRefs } from "relay-runtime";
export type AttackPath_vector$data = {
  readonly company: {
    readonly uuid: string;
  } | null | undefined;
  readonly fix: string;
  readonly status: AttackVectorStatus;
  readonly steps: ReadonlyArray<{
    readonly asset: {
      readonly label: string;
      readonly uuid: string;
    } | null | undefined;
    readonly detail: string;
    readonly isBroken: boolean;
    readonly isFix: boolean;
    readonly riskCount: number;
    readonly risks: ReadonlyArray<{
      readonly assetName: string | null | undefined;
      readonly kind: RiskKind;
      readonly name: string;
      readonly uuid: string;
    }> | null | undefined;
    readonly techniques: ReadonlyArray<{
      readonly attackId: string;
      readonly name: string | null | undefined;
      readonly url: string;
    }>;
    readonly title: string;
  }>;
  readonly " $fragmentType": "AttackPath_vector";
};
export type AttackPath_vector$key = {
  readonly " $data"?: AttackPath_vector$data;
  readonly " $fragmentSpreads": FragmentRefs<"AttackPath_vector">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AttackPath_vector",
  "selections": [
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
      "name": "fix",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AttackStep",
      "kind": "LinkedField",
      "name": "steps",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "title",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "detail",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isFix",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isBroken",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "riskCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "AttackStepTechnique",
          "kind": "LinkedField",
          "name": "techniques",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "attackId",
              "storageKey": null
            },
            (v1/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "url",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": [
            {
              "kind": "Literal",
              "name": "first",
              "value": 2
            }
          ],
          "concreteType": "Risk",
          "kind": "LinkedField",
          "name": "risks",
          "plural": true,
          "selections": [
            (v0/*:: as any*/),
            (v1/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "kind",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "assetName",
              "storageKey": null
            }
          ],
          "storageKey": "risks(first:2)"
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Asset",
          "kind": "LinkedField",
          "name": "asset",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "label",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "AttackVector",
  "abstractKey": null
};
})();

(node as any).hash = "23dea7c7a4c447296ba47e8e2973941f";

export default node;
