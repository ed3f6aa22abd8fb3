/**
 * @generated SignedSource<<79c33aefbfb19e52e713a0e0b5399cb2>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
import type { FragmentRefs } from "relay-runtime";
export type RiskEvidence_risk$data = {
  readonly assetName: string | null | undefined;
  readonly details: {
    readonly additionalInformation: ReadonlyArray<{
      readonly label: string;
      readonly value: string;
    }>;
    readonly affectedAreas: ReadonlyArray<string>;
    readonly category: string | null | undefined;
    readonly data: string | null | undefined;
    readonly description: string;
    readonly exchanges: ReadonlyArray<{
      readonly request: string;
      readonly response: string;
    }>;
    readonly externalLinks: ReadonlyArray<string>;
    readonly isExploitAvailable: boolean;
    readonly moduleOutput: string;
    readonly proof: {
      readonly checkedAt: string;
      readonly exchanges: ReadonlyArray<{
        readonly request: string;
        readonly response: string;
      }>;
      readonly moduleOutput: string;
    } | null | undefined;
    readonly researcherComment: string | null | undefined;
    readonly solution: string;
    readonly source: string | null | undefined;
    readonly uniqueName: string | null | undefined;
  } | null | undefined;
  readonly kind: RiskKind;
  readonly " $fragmentSpreads": FragmentRefs<"CredentialPanels_risk" | "DarkWebPanels_risk">;
  readonly " $fragmentType": "RiskEvidence_risk";
};
export type RiskEvidence_risk$key = {
  readonly " $data"?: RiskEvidence_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskEvidence_risk">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "moduleOutput",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "concreteType": "RiskExchange",
  "kind": "LinkedField",
  "name": "exchanges",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "request",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "response",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RiskEvidence_risk",
  "selections": [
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
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "CredentialPanels_risk"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "DarkWebPanels_risk"
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "RiskDetails",
      "kind": "LinkedField",
      "name": "details",
      "plural": false,
      "selections": [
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
          "name": "solution",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "affectedAreas",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "externalLinks",
          "storageKey": null
        },
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uniqueName",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "category",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isExploitAvailable",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "source",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "data",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "researcherComment",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "RiskFact",
          "kind": "LinkedField",
          "name": "additionalInformation",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "label",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "value",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        (v1/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "concreteType": "RiskProof",
          "kind": "LinkedField",
          "name": "proof",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "checkedAt",
              "storageKey": null
            },
            (v0/*:: as any*/),
            (v1/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};
})();

(node as any).hash = "b6e65d5c4f9032d318c6055cbe0650aa";

export default node;
