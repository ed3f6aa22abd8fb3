/**
 * @generated SignedSource<<be0bb4637ede8ae2dc055e283952efe5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type TopRisks_company$data = {
  readonly riskGroups: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly isLocked: boolean;
      readonly latestAssetName: string | null | undefined;
      readonly name: string;
      readonly riskCount: number;
      readonly severity: Severity;
      readonly status: RiskStatus | null | undefined;
      readonly type: {
        readonly uuid: string;
      } | null | undefined;
    }>;
    readonly unlistedCount: number;
  } | null | undefined;
  readonly " $fragmentType": "TopRisks_company";
};
export type TopRisks_company$key = {
  readonly " $data"?: TopRisks_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"TopRisks_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [
    {
      "defaultValue": null,
      "kind": "LocalArgument",
      "name": "statuses"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "TopRisks_company",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "fields": [
            {
              "kind": "Variable",
              "name": "statuses",
              "variableName": "statuses"
            }
          ],
          "kind": "ObjectValue",
          "name": "filter"
        },
        {
          "kind": "Literal",
          "name": "first",
          "value": 8
        }
      ],
      "concreteType": "RiskGroupConnection",
      "kind": "LinkedField",
      "name": "riskGroups",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "unlistedCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "RiskGroup",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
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
              "name": "isLocked",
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
              "name": "riskCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "latestAssetName",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "RiskType",
              "kind": "LinkedField",
              "name": "type",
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
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "3a5826a548f0db6094411fe7327200cd";

export default node;
