/**
 * @generated SignedSource<<aa676ea6c43de0312ac32782082dea5c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type VectorDrawer_vector$data = {
  readonly company: {
    readonly uuid: string;
  } | null | undefined;
  readonly description: string;
  readonly fix: string;
  readonly id: string;
  readonly name: string;
  readonly severity: Severity;
  readonly steps: ReadonlyArray<{
    readonly all: ReadonlyArray<{
      readonly assetName: string | null | undefined;
      readonly id: string;
      readonly kind: RiskKind;
      readonly name: string;
    }> | null | undefined;
    readonly detail: string;
    readonly isFix: boolean;
    readonly techniques: ReadonlyArray<{
      readonly attackId: string;
    }>;
    readonly title: string;
  }>;
  readonly " $fragmentType": "VectorDrawer_vector";
};
export type VectorDrawer_vector$key = {
  readonly " $data"?: VectorDrawer_vector$data;
  readonly " $fragmentSpreads": FragmentRefs<"VectorDrawer_vector">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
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
  "name": "VectorDrawer_vector",
  "selections": [
    (v0/*:: as any*/),
    (v1/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "description",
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
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        }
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
            }
          ],
          "storageKey": null
        },
        {
          "alias": "all",
          "args": null,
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

(node as any).hash = "4e31a77613567cc42bcfca64bb500aaa";

export default node;
