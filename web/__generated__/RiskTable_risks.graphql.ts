/**
 * @generated SignedSource<<23307fa7e6fd4c912e344e40893a629b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type RiskTable_risks$data = {
  readonly __id: string;
  readonly nodes: ReadonlyArray<{
    readonly assetName: string | null | undefined;
    readonly assignee: {
      readonly name: string;
    } | null | undefined;
    readonly commentCount: number;
    readonly company: {
      readonly name: string;
      readonly uuid: string;
    } | null | undefined;
    readonly dueAt: string | null | undefined;
    readonly id: string;
    readonly isGuarded: boolean;
    readonly isLocked: boolean;
    readonly isOverdue: boolean;
    readonly isRead: boolean;
    readonly isWithheld: boolean;
    readonly kind: RiskKind;
    readonly lastSeenAt: string;
    readonly name: string;
    readonly severity: Severity;
    readonly status: RiskStatus;
    readonly uuid: string;
    readonly " $fragmentSpreads": FragmentRefs<"CveSignals_risk">;
  }>;
  readonly pageInfo: {
    readonly currentPage: number;
    readonly lastPage: number;
  };
  readonly totalCount: number;
  readonly unlistedCount: number;
  readonly " $fragmentType": "RiskTable_risks";
};
export type RiskTable_risks$key = {
  readonly " $data"?: RiskTable_risks$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskTable_risks">;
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
  "name": "RiskTable_risks",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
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
      "concreteType": "PageInfo",
      "kind": "LinkedField",
      "name": "pageInfo",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "currentPage",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastPage",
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
        (v0/*:: as any*/),
        (v1/*:: as any*/),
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
          "kind": "ScalarField",
          "name": "isRead",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isGuarded",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isWithheld",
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
          "name": "isOverdue",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "dueAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastSeenAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "commentCount",
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "CveSignals_risk"
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "User",
          "kind": "LinkedField",
          "name": "assignee",
          "plural": false,
          "selections": [
            (v1/*:: as any*/)
          ],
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
            (v0/*:: as any*/),
            (v1/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "kind": "ClientExtension",
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "__id",
          "storageKey": null
        }
      ]
    }
  ],
  "type": "RiskConnection",
  "abstractKey": null
};
})();

(node as any).hash = "5b6ab3eda1ec14a2f8900b4dd97a7c0d";

export default node;
