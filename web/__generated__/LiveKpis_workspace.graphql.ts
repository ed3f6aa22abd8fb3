/**
 * @generated SignedSource<<f19a7547b3c59a25f25ff7c08824111a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type KpiUnit = "COUNT" | "HOURS";
import type { FragmentRefs } from "relay-runtime";
export type LiveKpis_workspace$data = {
  readonly kpis: {
    readonly from: string;
    readonly measures: ReadonlyArray<{
      readonly isMoreBetter: boolean | null | undefined;
      readonly key: string;
      readonly label: string;
      readonly previous: number | null | undefined;
      readonly unit: KpiUnit;
      readonly value: number | null | undefined;
    }>;
    readonly to: string;
    readonly withDemo: boolean;
  } | null | undefined;
  readonly " $fragmentType": "LiveKpis_workspace";
};
export type LiveKpis_workspace$key = {
  readonly " $data"?: LiveKpis_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"LiveKpis_workspace">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [
    {
      "kind": "RootArgument",
      "name": "kpiDemo"
    },
    {
      "kind": "RootArgument",
      "name": "kpiFrom"
    },
    {
      "kind": "RootArgument",
      "name": "kpiTo"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "LiveKpis_workspace",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Variable",
          "name": "from",
          "variableName": "kpiFrom"
        },
        {
          "kind": "Variable",
          "name": "to",
          "variableName": "kpiTo"
        },
        {
          "kind": "Variable",
          "name": "withDemo",
          "variableName": "kpiDemo"
        }
      ],
      "concreteType": "KpiReport",
      "kind": "LinkedField",
      "name": "kpis",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "from",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "to",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "withDemo",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Kpi",
          "kind": "LinkedField",
          "name": "measures",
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
              "name": "label",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "value",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "previous",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "unit",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isMoreBetter",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};

(node as any).hash = "a4df3fd457f394936734127bf3192d0e";

export default node;
