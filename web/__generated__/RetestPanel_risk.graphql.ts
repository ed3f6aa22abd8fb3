/**
 * @generated SignedSource<<3c015eb71fb5d5f63af80ddb7e467c8f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
export type RiskVerdict = "ABSENT" | "COULD_NOT_CHECK" | "PRESENT";
import type { FragmentRefs } from "relay-runtime";
export type RetestPanel_risk$data = {
  readonly assetName: string | null | undefined;
  readonly details: {
    readonly isRetesting: boolean;
    readonly lastCheck: {
      readonly checkedAt: string;
      readonly note: string | null | undefined;
      readonly verdict: RiskVerdict;
    } | null | undefined;
  } | null | undefined;
  readonly id: string;
  readonly kind: RiskKind;
  readonly uuid: string;
  readonly " $fragmentType": "RetestPanel_risk";
};
export type RetestPanel_risk$key = {
  readonly " $data"?: RetestPanel_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"RetestPanel_risk">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RetestPanel_risk",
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
      "name": "uuid",
      "storageKey": null
    },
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
          "name": "isRetesting",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "RiskCheck",
          "kind": "LinkedField",
          "name": "lastCheck",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "verdict",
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
              "name": "checkedAt",
              "storageKey": null
            }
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

(node as any).hash = "ebc247a3cd96f94690cd1f3d09c91d7e";

export default node;
